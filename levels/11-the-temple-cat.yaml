# A model as a shell. Only its body and head are skin, so its collar and eyes hang in the sky within.
carom: 1
title: The temple cat
hint: Walk into the statue. Bank off the standing stones.
sky: '#f2b880'
sun: [0.55, 0.5, 0.65]
ambient: 0.45
fog: 0.001
player: {at: [27, 35], look_at: [0, 16, 0]}

objects:
- box: {at: [0, -0.5, 0], size: [110, 1, 110], color: '#d9b98a', checker: 3}
- capsule: &column {at: [-22, 0, 14], from: [0, 0, 0], to: [0, 13, 0], radius: 1.2, color: '#f3ead8'}
- capsule: {<<: *column, at: [-22, 0, -2]}
- capsule: {<<: *column, at: [-22, 0, -18]}
- capsule: {<<: *column, at: [-6, 0, -26]}
- capsule: {<<: *column, at: [10, 0, -26]}
- model: {file: ../assets/cat.obj, at: [0, -1, 0], height: 38, skin: [body, head], inside: night}
- target: {at: [-3, 2.2, -3], radius: 0.55, bounces: 1}
- target: {at: [-0.5, 3.4, -5], radius: 0.55, bounces: 1}

shapes:
  lantern:
    union:
      of:
      - capsule: {from: [0, 0, 0], to: [0, 3, 0], radius: 0.06, color: '#39435c'}
      - ellipsoid: {at: [0, 3.2, 0], size: [0.6, 0.8, 0.6], color: '#ffc070', glow: 1.6}

worlds:
  night:
    sky: '#2b3570'
    sun: [-0.3, 0.6, -0.75]
    ambient: 0.3
    range: 80
    fog: 0.008
    lights:
    - {at: [2, 3.2, -4], reach: 10}
    - {at: [-4.5, 3.2, -1], reach: 10}
    shape:
      union:
        of:
        - union:
            smooth: 2
            color: '#4a6fa0'
            of:
            - terrain: {at: [0, -2, 0], height: 9, period: 22, octaves: 1}
            - cylinder: {at: [0, -2.5, 0], radius: 12, height: 7, checker: 1.5}
        - use: {name: lantern, at: [2, 0, -4]}
        - use: {name: lantern, at: [-4.5, 0, -1]}
        - ring: {at: [-1, 0, -3], rotate: [0, -22, 0], copies: 6, of: {prism: {at: [5.4, 1.6, 0], sides: 4, radius: 0.8, height: 5, color: '#b8c4e0'}}}
        - ring: {at: [0, 0.5, 0], copies: 11, of: {use: {name: lantern, at: [19, 0, 0]}}}
        - sphere: {at: [-38, 24, -42], radius: 7, color: '#fff3d0', glow: 2}

solution:
- {time: 0, move: [-0.595, -0.804]}
- {time: 9.1, move: [0, 0], look_at: [-1, 2.6, -3]}
- {time: 9.3, look_at: [-2.66, -1.65, -2.91]}
- {time: 9.6, fire: true}
- {time: 10.3, look_at: [-0.46, -2.58, -3.96]}
- {time: 10.6, fire: true}
