# Track runs through a shell, and on through its world.
carom: 1
title: The cat line
hint: The monorail goes straight through the statue. Space brakes, so you can stop inside.
sky: '#f2b880'
sun: [0.55, 0.5, 0.65]
ambient: 0.45
player: {look_at: [0, 15, 0]}

objects:
- box: {at: [0, -0.5, 0], size: [130, 1, 130], color: '#d9b98a', checker: 3}
- model: {file: ../assets/cat.obj, at: [0, -1, 0], height: 38, skin: [body, head], inside: reef}
- track:
    at: [0, 6, 56]
    rotate: [0, 180, 0]
    style: monorail
    joints: 12
    joint_kind: expansion
    pieces: [{straight: {length: 100}}, {buffer: {}}]
- train: {at: [0, 6, 44], toward: [0, 6, 0], cars: 2, speed: 7, top_speed: 12, color: '#56c1c9', aboard: true}
- target: {at: [-5.8, 6.4, -2.5], radius: 0.7, bounces: 1}
- target: {at: [5.8, 6.6, -3.5], radius: 0.7, bounces: 1}

shapes:
  coral:
    twist: {rate: 14, of: {ring: {copies: 3, smooth: 0.6, of: {capsule: {from: [0, 0, 0], to: [1.6, 11, 0], radius: 0.5}}}}}

worlds:
  reef:
    sky: '#1f8fa8'
    sun: [0.2, 0.9, 0.35]
    ambient: 0.45
    range: 70
    fog: 0.02
    shape:
      union:
        of:
        - plane: {at: [0, 6.1, 0], color: '#e8d8a8', checker: 1.5}
        - use: {name: coral, at: [-8, 5.5, -13], color: '#ff7a80'}
        - use: {name: coral, at: [9, 5.5, -17], rotate: [0, 50, 0], color: '#ffb060'}
        - mirror: {of: {ellipsoid: {at: [6, 6, -9], size: [4, 3, 4], color: '#b9a0e8', stripes: 0.3}}}

solution:
- {time: 5.95, brake: true}
- {time: 7.5, look_at: [-5.9, 4.15, -2.3], fire: true}
- {time: 8.5, look_at: [5.7, 3.95, -3.7], fire: true}
