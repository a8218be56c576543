//! A binary heap of whole numbers, least first, in the caller's array.

use super::invariant::surely;

/// Puts `entry` at `place`, which has no child, and lets it rise. Past the end, it is dropped.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn raise(heap: &mut [u64], mut place: usize, entry: u64) {
    let room = heap.len();
    while place < room {
        let parent = if place > 0 { (place - 1) / 2 } else { place };
        if parent >= place || heap[parent] <= entry {
            heap[place] = entry;
            return;
        }
        (heap[place], place) = (heap[parent], parent);
    }
}

/// Takes the least of the first `len` entries.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) const fn pop(heap: &mut [u64], len: &mut usize) -> Option<u64> {
    let (last, room) = (len.wrapping_sub(1), heap.len());
    if last >= room {
        return None;
    }
    *len = last;
    let (least, mut place) = (heap[0], 0);
    // The gap sinks to the bottom, where the last entry nearly always belongs.
    while place < last / 2 && surely!(place < room) {
        let mut child = 2 * place + 1;
        if !surely!(child < room - 1) {
            break;
        }
        let mut entry = heap[child];
        if heap[child + 1] < entry {
            child += 1;
            entry = heap[child];
        }
        (heap[place], place) = (entry, child);
    }
    if place != last {
        raise(heap, place, heap[last]);
    }
    Some(least)
}

#[cfg(test)]
mod tests {
    use super::{pop, raise};

    #[test]
    fn entries_come_out_in_order() {
        for count in 0..=23 {
            let (mut heap, mut len) = ([0; 23], 0);
            let mut entries: [u64; 23] = core::array::from_fn(|n| (n * n * 7 % 19) as u64);
            for entry in &entries[..count] {
                raise(&mut heap, len, *entry);
                len += 1;
            }
            entries[..count].sort_unstable();
            let popped = core::iter::from_fn(|| pop(&mut heap, &mut len));
            assert!(popped.eq(entries[..count].iter().copied()));
        }
    }
}
