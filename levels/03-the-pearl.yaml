# A shell: the pearl is a sphere with `inside`, and the world within it is a distance field.
carom: 1
title: The pearl
hint: Walk into it. There is more inside than would fit.
sky: '#f0a98a'
sun: [-0.6, 0.55, 0.55]
ambient: 0.42
clouds: 0.3
hills: '#8c5a6e'
player: {at: [0, 17], look_at: [0, 3, 0]}

objects:
- box: {at: [0, -0.5, 3], size: [34, 1, 40], color: '#8c7aa8', checker: 2}
- wall: {points: [[-17, -17], [17, -17], [17, 23], [-17, 23]], closed: true, height: 1.1, thickness: 0.6}
- box: {at: [0, 0.01, 14], size: [3, 0.02, 14], color: '#ece3d2', checker: 1}
- capsule: &post {at: [-2.2, 0, 12], from: [0, 0, 0], to: [0, 1.2, 0], radius: 0.13, color: '#39435c'}
- capsule: {<<: *post, at: [2.2, 0, 12]}
- sphere: &lamp {at: [-2.2, 1.5, 12], radius: 0.22, color: '#ffe2a8', glow: 1}
- sphere: {<<: *lamp, at: [2.2, 1.5, 12]}
- sphere: {at: [0, 0, 0], radius: 8.5, inside: garden, color: '#7fd6d0'}

# These lie within the pearl, so they are in its world.
- target: {at: [0, 3.1, -3], radius: 0.55, bounces: 1}
- target: {at: [-3.6, 1.5, -1], radius: 0.5, bounces: 1}

worlds:
  garden:
    sky: '#8fc7f0'
    sun: [0.55, 0.7, 0.45]
    ambient: 0.4
    range: 70
    shape:
      union:
        of:
        - union: # the lawn, with hills that swell out of it
            smooth: 1.2
            color: '#7fb86a'
            of:
            - plane: {}
            - sphere: {at: [-16, -9, -20], radius: 13}
            - sphere: {at: [19, -11, -26], radius: 17}
        - union: # the moon gate
            at: [0, 0, -3]
            smooth: 0.3
            color: '#f3ead8'
            of:
            - torus: {at: [0, 2.9, 0], rotate: [90, 0, 0], radius: 2, tube: 0.32}
            - cylinder: {radius: 1.6, height: 0.7}
            - box: {at: [0, 0.5, 0], size: [1.2, 0.8, 0.8], round: 0.1}
        - menger: {at: [4.4, 1.1, -0.8], rotate: [0, 40, 0], size: 2.2, depth: 2, color: '#e9967a'}
        - intersect: # a woven moon
            at: [7, 15, -27]
            color: '#f6c85f'
            of:
            - sphere: {radius: 5}
            - gyroid: {period: 4, thickness: 0.25}
        - repeat: # an endless orchard
            at: [7.5, 0, 7.5]
            every: [15, 15]
            of:
              union:
                smooth: 0.4
                of:
                - capsule: {from: [0, 0, 0], to: [0, 3, 0], radius: 0.2, color: '#7a5638'}
                - sphere: {at: [0, 3.9, 0], radius: 1.5, color: '#f0a0c0'}
                - sphere: {at: [0, 5.3, 0], radius: 0.9, color: '#f7bfd4'}

solution:
- {time: 0, move: [0, -1]}
- {time: 2.5, move: [0, 0]}
- {time: 2.7, look_at: [0, -1.91, -1.41]}
- {time: 3, fire: true}
- {time: 3.7, look_at: [-3.53, -1.14, -0.86]}
- {time: 4, fire: true}
