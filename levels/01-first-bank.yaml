# A table, seen from above. A two-number point is [x, z]: x runs right and z down the screen.
carom: 1
title: First bank
hint: Aim with the mouse. The number on a target is the bounces that it wants.
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-5, 2], look_at: [-3, -4]}
include: parts/table.yaml

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#2b7078'}
- wall: {points: [[-8, -4.5], [8, -4.5], [8, 4.5], [-8, 4.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[0, -1.2], [0, 4.5]], thickness: 0.3, height: 0.6}
- wall: {points: [[5, -4.5], [8, -1.8]], thickness: 0.3, height: 0.6}
- wall: {points: [[-8, -2.2], [-5.6, -4.5]], thickness: 0.3, height: 0.6}
- sphere: {at: [2.6, 2.6], radius: 0.7, color: '#e9785a'}
- target: {at: [4, 0.1, 0.6], radius: 0.45, bounces: 1}
- target: {at: [6, 0.1, 3.2], radius: 0.45, bounces: 2}

# Trim
- use: {name: rim, color: '#58989a'}
- use: {name: pad, at: [-5, 2], color: '#58989a'}
- use: {name: rose, at: [0, -2.5], scale: 1, color: '#58989a'}
- use: {name: circle, at: [2.6, 2.6], scale: 0.95, color: '#58989a'}

solution:
- {time: 0.2, look_at: [0.08, -4.18]}
- {time: 0.5, fire: true}
- {time: 2.7, look_at: [0.4, -3.9]}
- {time: 3, fire: true}
