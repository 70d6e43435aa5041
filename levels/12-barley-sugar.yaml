# Twists, rings and a mirror, behind a doorway that is an opening in the skin.
carom: 1
title: Barley sugar
hint: The doorway looks into another world, and from there it looks back out.
sky: '#8fb4dc'
sun: [-0.5, 0.7, 0.5]
ambient: 0.42
player: {at: [0, 22], look_at: [0, 2.5, 0]}

objects:
- box: {at: [0, -0.5, 6], size: [44, 1, 52], color: '#7fa08a', checker: 2}
- box: {at: [0, 0.01, 19], size: [3.6, 0.02, 18], color: '#ece3d2', checker: 0.9}
- box:
    at: [0, 4, 0]
    size: [18, 10, 20]
    color: '#c8705a'
    checker: 1
    inside: hall
    openings: [{at: [0, -1.6, 10], radius: 3}, {at: [-6, 2, 10], radius: 1.3}, {at: [6, 2, 10], radius: 1.3}]
- target: {at: [-3.5, 3, -3], radius: 0.55, bounces: 1}
- target: {at: [4, 4.5, -1], radius: 0.55, bounces: 1}

shapes:
  column:
    twist: {rate: 50, of: {prism: {sides: 4, radius: 0.6, height: 9}}}

worlds:
  hall:
    sky: '#f7b6c8'
    sun: [0.6, 0.65, 0.3]
    ambient: 0.5
    range: 70
    shape:
      union:
        at: [0, -4, 0]
        of:
        - plane: {color: '#f3ead8', checker: 1.5}
        - ring: {at: [0, 3, -3], copies: 6, of: {use: {name: column, at: [6.5, 0, 0], color: '#ff8f70'}}}
        - torus: {at: [0, 7.6, -3], radius: 6.5, tube: 0.55, color: '#56c1c9'}
        - cone: {at: [0, 0.4, -4], radius: 1.9, top: 1.1, height: 0.8, color: '#56c1c9'}
        - sphere: {at: [0, 2.2, -4], radius: 1.4, color: '#ffffff', mirror: 0.9}
        - array:
            at: [0, 0, -34]
            copies: [7, 1, 1]
            every: [11, 0, 0]
            of: {cone: {at: [0, 7, 0], radius: 3.6, height: 14, color: '#b9a0e8', stripes: 1}}

solution:
- {time: 0, move: [0, -1]}
- {time: 3.2, move: [0, 0]}
- {time: 3.7, look_at: [-2.31, -1.27, 0.52]}
- {time: 4, fire: true}
- {time: 4.7, look_at: [2.61, -2.58, 1.32]}
- {time: 5, fire: true}
