# Fractals. Their distances are only estimates, so they cost more to draw: keep them small, or shallow.
carom: 1
title: The reliquary
hint: Inside the capsule, use the floor and the crystals. The bulb scatters a shot.
sky: '#3a4890'
sun: [-0.55, 0.55, 0.62]
ambient: 0.45
stars: 0.6
hills: '#343c70'
player: {at: [0, 19], look_at: [0, 4, 0]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- box: {at: [0, -0.5, 4], size: [56, 1, 56], color: '#4f7078', mottle: 2}
- capsule: {from: [0, 0, 0], to: [0, 6, 0], radius: 10, inside: shrine, color: '#2f7f98'}
- target: {at: [-4.2, 2.6, 0], radius: 0.55, bounces: 1}
- target: {at: [4, 3.4, -1], radius: 0.55, bounces: 1}

# A gilded cage round the capsule, in a moonlit garden
- use: {name: ribs, angle: 22.5}
- use: {name: ribs, angle: 202.5}
- use: {name: gate, at: [0, 1.9, 10.05], scale: 2.2, color: '#f0bd4f'}
- use: {name: spire, at: [0, 15.8, 0], scale: 2, color: '#f0bd4f'}
- use: {name: disc, at: [0, 0.01, 0], scale: 13, color: '#a8a4b8'}
- panel: {corners: [[-2, 0.02, 9], [2, 0.02, 9], [2, 0.02, 30], [-2, 0.02, 30]], color: '#c8705a', checker: 1, solid: false}
- use: {name: lamp, at: [-4.2, 12.5], copies: 2, every: [8.4, 0]}
- use: {name: cloister, at: [-18, 0], angle: 90, copies: 2, every: [0, 36]}
- use: {name: pine, at: [-24, 14], scale: 1.8, copies: 4, every: [0, -11], color: '#356868'}
- use: {name: pine, at: [24, 14], scale: 1.8, copies: 4, every: [0, -11], color: '#356868'}

groups:
  rib:
  - use: {name: column, at: [0, 10.3], scale: 1.25, color: '#f0bd4f'}
  - capsule: &gilt {from: [0, 6.2, 10.2], to: [0, 9.9, 9.4], radius: 0.28, color: '#f0bd4f', solid: false}
  - capsule: {<<: *gilt, from: [0, 9.9, 9.4], to: [0, 13.2, 7.2]}
  - capsule: {<<: *gilt, from: [0, 13.2, 7.2], to: [0, 15.4, 3.9]}
  - capsule: {<<: *gilt, from: [0, 15.4, 3.9], to: [0, 16.2, 0]}
  ribs: [use: {name: rib}, use: {name: rib, angle: 45}, use: {name: rib, angle: 90}, use: {name: rib, angle: 135}]
  cloister:
  - use: {name: column, at: [-16, 0], copies: 8, every: [4, 0], color: '#f0bd4f'}
  - box: {at: [-2, 5.3, 0], size: [30, 0.6, 1.4], color: '#c8705a'}

worlds:
  shrine:
    sky: '#2a7f8f'
    sun: [0.45, 0.7, 0.55]
    ambient: 0.38
    stars: 0.4
    hills: '#1f5868'
    range: 60
    fog: 0.012
    lights: [{at: [0, 1, 0.5], color: '#ff9a60', reach: 8, strength: 2.5}]
    shape:
      union:
        of:
        - plane: {color: '#3d6478', checker: 2}
        - prism: {at: [0, 0.3, -4], sides: 8, radius: 3, height: 0.6, color: '#dfe6f0'}
        - mandelbulb: {at: [0, 3.6, -4], rotate: [35, 0, 0], radius: 2.7, depth: 3, color: '#ffb060'}
        - mandelbox: {at: [-17, 6, -22], rotate: [0, 30, 0], size: 10, fold: -1.8, depth: 5, color: '#cfe8e0'}
        - mirror:
            of:
              scale: {at: [7, 2.2, -3], by: [1, 2.2, 1], of: {octahedron: {radius: 1.1, color: '#7fe7ff', glow: 0.3}}}
        - subtract:
            at: [17, 4, -22]
            color: '#e8a0c0'
            of:
            - onion: {thickness: 0.6, of: {sphere: {radius: 7}}}
            - sphere: {at: [-4, 2, 5], radius: 6}

solution:
- {time: 0, move: [0, -1]}
- {time: 2.8, move: [0, 0]}
- {time: 3.2, look_at: [-3.88, -2.03, 0.45]}
- {time: 3.5, fire: true}
- {time: 4.2, look_at: [2.98, -2.4, 0.17]}
- {time: 4.5, fire: true}
