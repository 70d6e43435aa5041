# A whispering gallery: a shot that grazes a round wall follows it all the way.
# The distances of fractals are only estimates, so they cost more to draw: keep them small, or shallow.
carom: 1
title: The reliquary
hint: Stand close to the round wall inside, and fire level along it. One shot can go all the way round.
translations: {ja: {title: 聖遺物の間, hint: 中の丸い壁ぎわに立ち、壁に沿って水平に撃とう。1発でぐるりと一周できます。}}
chapter: hollows
par: 1
sky: '#3a4890'
sun: [-0.55, 0.55, 0.62]
ambient: 0.45
stars: 0.6
hills: '#343c70'
settings: {shot.bounces: 10, aim.preview: 10}
player: {at: [0, 19], look_at: [0, 4, 0]}
include: [parts/nature.yaml, parts/town.yaml, parts/table.yaml]

objects:
- box: {at: [0, -0.5, 4], size: [56, 1, 56], color: '#4f7078', mottle: 2}
- capsule: {from: [0, 0, 0], to: [0, 6, 0], radius: 10, inside: shrine, color: '#2f7f98'}
- target: {at: [-6, 1.4, -3.4], radius: 1, bounces: 1}
- target: {at: [1.2, 1.4, -6.8], radius: 1, bounces: 3}
- target: {at: [6.8, 1.4, -1.2], radius: 1, bounces: 4}
- use: {name: chevron, at: [-3, 0.01, 6.1], angle: 148, copies: 3, every: [0.6, 0], color: '#f0bd4f'}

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
    lights: [{at: [0, 1.6, 1.5], color: '#ff9a60', reach: 8, strength: 2.5}]
    shape:
      union:
        of:
        - plane: {color: '#3d6478', checker: 2}
        - subtract: # the gallery, and its doorway
            color: '#dfe6f0'
            stripes: 0.7
            of:
            - cylinder: {radius: 8.2, height: 5.6}
            - cylinder: {radius: 7.7, height: 8}
            - box: {at: [0, 0, 8], size: [4, 8, 3]}
        - prism: {at: [0, 0.3, -1], sides: 8, radius: 1.8, height: 0.6, color: '#dfe6f0'}
        - mandelbulb: {at: [0, 4.4, -1], rotate: [35, 0, 0], radius: 2, depth: 3, color: '#ffb060'}
        - mandelbox: {at: [-17, 6, -22], rotate: [0, 30, 0], size: 10, fold: -1.8, depth: 5, color: '#cfe8e0'}
        - mirror:
            of:
              scale: {at: [6.9, 5, -4], by: [1, 2.2, 1], of: {octahedron: {radius: 1.1, color: '#7fe7ff', glow: 0.3}}}
        - subtract:
            at: [17, 4, -22]
            color: '#e8a0c0'
            of:
            - onion: {thickness: 0.6, of: {sphere: {radius: 7}}}
            - sphere: {at: [-4, 2, 5], radius: 6}

solution:
- {time: 0, move: [0, -1]}
- {time: 2.85, move: [-1, 0]}
- {time: 3.5, move: [0, 0]}
- {time: 3.7, look_at: [-12.92, 1.6, 5.8]}
- {time: 4, fire: true}
