# Shots cross the skin both ways. Each target is outside, in a cage that is open only to the world behind its window.
carom: 1
title: Barley sugar
hint: The cages are open only at the back. Go in, and bank out through the round windows.
translations: {ja: {title: ねじり飴, hint: かごは裏側だけ開いています。中に入り、丸窓から外へバンクさせよう。}}
chapter: hollows
par: 2
sky: '#86b8e4'
sun: [-0.5, 0.6, 0.62]
ambient: 0.48
clouds: 0.35
hills: '#7fa890'
player: {at: [0, 22], look_at: [0, 6.5, 0]}
include: [parts/nature.yaml, parts/town.yaml]

materials:
  liquorice: {swallows: true, color: '#39435c'}

objects:
- box: {at: [0, -0.5, 6], size: [56, 1, 52], color: '#8fb880', mottle: 2}
- box: {at: [0, 0.01, 19], size: [3.6, 0.02, 18], color: '#ece3d2', checker: 0.9}
- box:
    at: [0, 4, 0]
    size: [18, 10, 20]
    color: '#e08a6c'
    inside: hall
    openings: [{at: [0, -1.6, 10], radius: 3}, {at: [-6, 0.5, 10], radius: 1.3}, {at: [6, 0.5, 10], radius: 1.3}]
- use: {name: cage, at: [-6, 3.2, 10.05], copies: 2, every: [12, 0]}

# The sweet shop's icing, roof and garden
- use: {name: hoop, at: [0, 2.4, 10.04], scale: 2.95, color: '#f3ead8'}
- use: {name: hoop, at: [-6, 4.5, 10.04], scale: 1.28, copies: 2, every: [12, 0], color: '#f3ead8'}
- box: {at: [0, 9.2, 0], size: [19, 0.5, 21], color: '#f3ead8'}
- use: {name: scallop, at: [-8, 9, 10.3], copies: 17, every: [1, 0]}
- panel: {corners: [[-9, 9.4, 10.2], [9, 9.4, 10.2], [0, 14.4, 10.2]], color: '#f3e4c8'}
- panel: {corners: [[-9, 9.4, -10.2], [9, 9.4, -10.2], [0, 14.4, -10.2]], color: '#f3e4c8'}
- box: &roof {at: [-4.8, 11.9, 0], size: [11.3, 0.5, 22], rotate: [0, 0, 29], color: '#3f9a9c'}
- box: {<<: *roof, at: [4.8, 11.9, 0], rotate: [0, 0, -29]}
- use: {name: hoop, at: [0, 11.4, 10.24], color: '#e9785a'}
- use: {name: tower, at: [-11, 9], scale: 0.95, copies: 2, every: [22, 0], color: '#e88aa0'}
- use: {name: lollipop, at: [-7.4, 13], copies: 2, every: [14.8, 0], color: '#e88aa0'}
- use: {name: lollipop, at: [-5.4, 14], scale: 0.7, copies: 2, every: [10.8, 0], color: '#3fa5a8'}
- use: {name: flowers, at: [-2.5, 18], copies: 3, every: [0, -2.4], color: '#e88aa0'}
- use: {name: flowers, at: [2.5, 17.4], copies: 3, every: [0, -2.4], color: '#e9785a'}
- use: {name: tree, at: [-18, 22], scale: 1.3, copies: 4, every: [0, -10], color: '#f0a0b8'}
- use: {name: tree, at: [18, 21], scale: 1.3, copies: 4, every: [0, -10], color: '#7cb05c'}

groups:
  cage:
  - target: {at: [0, 1.3, 0.9], radius: 0.85, bounces: 1}
  - box: &tray {at: [0, 0, 0.96], size: [2.8, 0.12, 1.92], material: liquorice}
  - box: {<<: *tray, at: [0, 2.7, 0.96]}
  - use: {name: bar, at: [-1.32, 1.84], copies: 12, every: [0.24, 0]}
  - use: {name: bar, at: [-1.32, 0.16], copies: 7, every: [0, 0.24]}
  - use: {name: bar, at: [1.32, 0.16], copies: 7, every: [0, 0.24]}
  bar: [capsule: {from: [0, 0, 0], to: [0, 2.7, 0], radius: 0.025, material: liquorice}]
  scallop: [sphere: {radius: 0.42, color: '#f3ead8', solid: false}]
  lollipop:
  - capsule: {from: [0, 0, 0], to: [0, 2, 0], radius: 0.07, color: '#f3ead8'}
  - sphere: {at: [0, 2.5, 0], radius: 0.7}
  - wall: {points: [[0, 2.38, 0], [0, 2.38, 0]], thickness: 1.46, height: 0.24, color: '#f3ead8', solid: false}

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
        - plane: {color: '#f3dcc8', checker: 1.5}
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
- {time: 4.4, move: [0, 0]}
- {time: 4.7, look_at: [5.35, -3.17, 9.2]}
- {time: 5, fire: true}
- {time: 6.2, look_at: [-4.93, -3.32, 9.4]}
- {time: 6.5, fire: true}
