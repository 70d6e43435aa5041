# The built-in materials, and one of the level's own. It takes one shot to break the glass, and another to go through.
carom: 1
title: Four materials
hint: Bumpers kick, felt deadens, the void swallows, and glass breaks to let the next shot in.
translations: {ja: {title: 4つの素材, hint: バンパーは弾き、フェルトは勢いを殺し、穴は飲みこむ。ガラスは割れば次の球が通ります。}}
chapter: tables
par: 3
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-6, 0], look_at: [0, -3]}
include: parts/table.yaml

materials:
  thick-glass: {breaks: 2, color: '#6cc4e0', glow: 0.2, gloss: 1}

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#565084'}
- wall: {points: [[8, 4.5], [8, -4.5], [-8, -4.5], [-8, 4.5]], thickness: 0.3, height: 0.6}
- wall: {points: [[-7.8, 4.5], [7.8, 4.5]], thickness: 0.34, height: 0.55, material: felt}
- wall: {points: [[-1.5, -1.6], [-1.5, 1.6]], thickness: 0.7, height: 0.5, material: void}
- sphere: {at: [1.6, -2], radius: 0.65, material: bumper}
- sphere: {at: [1.8, 1.2], radius: 0.65, material: bumper}

# A case of glass round the far target
- wall: {points: [[4.8, -4.3], [4.8, -1.9]], thickness: 0.2, height: 0.6, material: glass}
- wall: {points: [[5, -1.7], [7.8, -1.7]], thickness: 0.2, height: 0.6, material: thick-glass}
- target: {at: [6.4, 0.1, -3], radius: 0.5, bounces: 1}
- target: {at: [6, 0.1, 3], radius: 0.45, bounces: 1}

# Trim
- use: {name: rim, color: '#7f78a8'}
- use: {name: pad, at: [-6, 0], color: '#7f78a8'}
- use: {name: rose, at: [1.6, -2], scale: 1.15, copies: 2, every: [0.2, 3.2], color: '#7f78a8'}
- wall: {points: [[-1.5, -1.6], [-1.5, 1.6]], thickness: 1, height: 0.02, color: '#7f78a8', solid: false}

solution:
- {time: 0.2, look_at: [1.19, 3.5]}
- {time: 0.5, fire: true}
- {time: 1.7, look_at: [0.92, -4.01]}
- {time: 2, fire: true}
- {time: 3.7, look_at: [0.99, -3.89]}
- {time: 4, fire: true}
