//! A binary heap of whole numbers, least first, in the caller's array.
//!
//! Entries are compared by how far they lie above a `floor`, so they may wrap around, as long as
//! none is below it.

macro_rules! heap_of {
    ($name:ident: $entry:ty, $roomy:ty) => {
        pub(crate) mod $name {
            /// Puts `entry` at `place`, which has no child, and lets it rise.
            #[inline(always)]
            pub(crate) const fn raise(
                heap: &mut [$entry],
                mut place: usize,
                entry: $entry,
                floor: $entry,
            ) {
                let height = ((entry as $roomy - floor as $roomy) as $entry);
                let room = heap.len();
                while place < room {
                    let parent = if place > 0 { (place - 1) / 2 } else { place };
                    if parent >= place
                        || ((heap[parent] as $roomy - floor as $roomy) as $entry) <= height
                    {
                        heap[place] = entry;
                        return;
                    }
                    (heap[place], place) = (heap[parent], parent);
                }
            }

            /// Takes the least of the first `len` entries.
            #[inline(always)]
            pub(crate) const fn pop(
                heap: &mut [$entry],
                len: &mut usize,
                floor: $entry,
            ) -> Option<$entry> {
                let (last, room) = (len.wrapping_sub(1), heap.len());
                if last >= room {
                    return None;
                }
                *len = last;
                let (least, mut place) = (heap[0], 0);
                // The gap sinks to the bottom, where the last entry nearly always belongs.
                while place < last / 2 && place < room {
                    let mut child = 2 * place + 1;
                    if child >= room - 1 {
                        break;
                    }
                    let mut entry = heap[child];
                    if ((heap[child + 1] as $roomy - floor as $roomy) as $entry)
                        < ((entry as $roomy - floor as $roomy) as $entry)
                    {
                        child += 1;
                        entry = heap[child];
                    }
                    (heap[place], place) = (entry, child);
                }
                if place != last {
                    raise(heap, place, heap[last], floor);
                }
                Some(least)
            }
        }
    };
}

// Subtracting in a roomier type saves const evaluation a call. The wide heap's floor is always 0.
heap_of!(narrow: u32, i64);
heap_of!(wide: u64, u64);

#[cfg(test)]
mod tests {
    use super::narrow::{pop, raise};

    #[test]
    fn entries_come_out_in_order_across_the_wrap() {
        const FLOOR: u32 = u32::MAX - 9;
        for count in 0..=23 {
            let (mut heap, mut len) = ([0; 23], 0);
            let mut heights: [u32; 23] = core::array::from_fn(|n| (n * n * 7 % 19) as u32);
            for height in &heights[..count] {
                raise(&mut heap, len, FLOOR.wrapping_add(*height), FLOOR);
                len += 1;
            }
            heights[..count].sort_unstable();
            let popped = core::iter::from_fn(|| pop(&mut heap, &mut len, FLOOR));
            assert!(
                popped.map(|entry| entry.wrapping_sub(FLOOR)).eq(heights[..count].iter().copied())
            );
        }
    }
}
