# A shell: the pearl is a sphere with `inside`, and the world within it is a distance field.
carom: 1
title: The pearl
hint: Walk into the pearl, and bank off its lawn. There is more inside than would fit.
translations: {ja: {title: 真珠, hint: 真珠の中へ歩いて入り、芝生でバンクさせよう。中は見かけよりずっと広い。}}
chapter: hollows
par: 2
sky: '#f0a98a'
sun: [-0.6, 0.55, 0.55]
ambient: 0.48
clouds: 0.3
hills: '#8c5a6e'
player: {at: [0, 17], look_at: [0, 3, 0]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- box: {at: [0, -0.5, 3], size: [50, 1, 54], color: '#8fae80', mottle: 2}
- wall: {points: [[-17, -17], [17, -17], [17, 23], [-17, 23]], closed: true, height: 1.1, thickness: 0.6}
- sphere: {at: [0, 0, 0], radius: 8.5, inside: garden, color: '#7fd6d0'}

# These lie within the pearl, so they are in its world.
- target: {at: [0, 3.1, -3], radius: 0.7, bounces: 1}
- target: {at: [-3.6, 1.5, -1], radius: 0.65, bounces: 1}

# The setting of the pearl, in a cherry orchard
- use: {name: disc, at: [0, 0.01, 0], scale: 11, color: '#c8705a'}
- use: {name: disc, at: [0, 0.02, 0], scale: 10.6, color: '#f0dcc0'}
- panel: {corners: [[-1.5, 0.03, 8], [1.5, 0.03, 8], [1.5, 0.03, 23], [-1.5, 0.03, 23]], color: '#f0dcc0', checker: 0.75, solid: false}
- use: {name: claws, angle: 22.5}
- use: {name: claws, angle: 202.5}
- use: {name: lamp, at: [-2.6, 11], copies: 2, every: [5.2, 0]}
- use: {name: tree, at: [-10.5, 6.5], scale: 1.1, copies: 3, every: [-2, -9], color: '#f0a0b8'}
- use: {name: tree, at: [10.5, 6], scale: 1.2, copies: 3, every: [2, -9], color: '#f7bfc8'}
- use: {name: grove, at: [-21, 16], angle: 90, copies: 3, every: [14, 0]}
- use: {name: grove, at: [21, -12], angle: -90, copies: 3, every: [14, 0]}
- use: {name: bench, at: [-6.4, 10], angle: 25}
- use: {name: bush, at: [4.8, 11.3], color: '#5f9e6a'}
- use: {name: flowers, at: [-2.1, 14], copies: 2, every: [-0.6, -1.7], color: '#f0a0b8'}
- use: {name: flowers, at: [2.2, 13.6], copies: 2, every: [1, -1.2], color: '#e9785a'}

groups:
  claw:
  - box: {at: [0, 0.3, 8.7], size: [1.1, 0.6, 1.1], color: '#f3ead8'}
  - capsule: {from: [0, 0.5, 8.65], to: [0, 2.4, 8.3], radius: 0.22, color: '#f0bd4f'}
  - sphere: {at: [0, 2.6, 8.25], radius: 0.38, color: '#f0bd4f'}
  claws: [use: {name: claw}, use: {name: claw, angle: 45}, use: {name: claw, angle: 90}, use: {name: claw, angle: 135}]

worlds:
  garden:
    sky: '#8fc7f0'
    sun: [0.55, 0.7, 0.45]
    ambient: 0.4
    clouds: 0.3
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
- {time: 2.7, look_at: [-0.24, -2.71, -3.38]}
- {time: 3, fire: true}
- {time: 3.7, look_at: [-4.64, -1.74, -2.56]}
- {time: 4, fire: true}
