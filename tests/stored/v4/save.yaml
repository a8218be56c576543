title: 'Side(hex: 1)'
set:
- 238
- 247
- 239
- 255
- 179
- 187
- 255
- 127
- 219
walls:
  e:
  - 140
  - 68
  - 208
  - 16
  - 0
  - 40
  - 73
  - 22
  - 12
  sw:
  - 64
  - 17
  - 51
  - 0
  - 9
  - 0
  - 18
  - 64
  - 0
  se:
  - 8
  - 130
  - 40
  - 0
  - 80
  - 0
  - 19
  - 32
  - 0
doors:
- hex:
    q: -300
    r: 7
  direction: E
- hex:
    q: -299
    r: 6
  direction: SW
- hex:
    q: -300
    r: 6
  direction: SE
- hex:
    q: -301
    r: 7
  direction: E
- hex:
    q: -300
    r: 7
  direction: SW
- hex:
    q: -300
    r: 7
  direction: SE
tower:
  hex:
    q: -299
    r: 6
  direction: SW
costs:
- 0
- 1
- 0
- 2
- 1
- 2
- 2
- 0
- 2
- 0
- 2
- 2
- 1
- 1
- 2
- 1
- 2
- 1
- 1
- 2
- 2
- 1
- 2
- 0
- 2
- 2
- 1
- 2
- 0
- 2
- 1
- 2
- 2
- 1
- 2
- 0
- 0
- 0
- 2
- 1
- 2
- 0
- 1
- 2
- 1
- 2
- 2
- 1
- 1
- 2
- 0
- 1
- 2
- 0
- 1
- 2
- 2
- 1
- 1
- 0
- 2
- 1
- 2
- 2
- 0
- 1
- 1
- 1
- 2
- 2
- 0
- 0
tile:
  q: 5
  r: 7
hex:
  q: -300
  r: 7
vector:
  q: 2
  r: -1
direction: NW
pose:
  position:
    q: -300
    r: 7
  facing: SW
point:
  x: 100000
  y: -5
layout:
  pitch: 300
  origin:
    x: 1
    y: -2
  flat_top: true
  y_up: false
motion:
  step: 2
  turn: 300
actions:
- Step
- TurnLeft
- TurnRight
