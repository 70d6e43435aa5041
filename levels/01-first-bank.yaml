# One target in the open, and one behind a wall that wants a bounce.
# On a table, a two-number point is [x, z]: x runs right and z down the screen.
carom: 1
title: First bank
hint: Light both targets. A number on one is the bounces that it wants first.
translations: {ja: {title: はじめてのバンク, hint: 的を2つとも灯そう。的の数字は、当てる前に必要なバウンドの回数です。}}
chapter: tables
par: 2
coach: true
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-5, 2], look_at: [-3, -4]}
include: parts/table.yaml

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#2b7078'}
- wall: {points: [[-8, -4.5], [8, -4.5], [8, 4.5], [-8, 4.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[0, -0.6], [0, 4.5]], thickness: 0.3, height: 0.6}
- wall: {points: [[5, -4.5], [8, -1.8]], thickness: 0.3, height: 0.6}
- wall: {points: [[-8, -2.2], [-5.6, -4.5]], thickness: 0.3, height: 0.6}
- sphere: {at: [2, 2.9], radius: 0.7, color: '#e9785a'}
- target: {at: [-1.6, 0.1, 2.8], radius: 0.6}
- target: {at: [4, 0.1, 0.8], radius: 0.8, bounces: 1}

# Trim
- use: {name: rim, color: '#58989a'}
- use: {name: pad, at: [-5, 2], color: '#58989a'}
- use: {name: rose, at: [0, -2.5], scale: 1, color: '#58989a'}
- use: {name: circle, at: [2, 2.9], scale: 0.95, color: '#58989a'}

solution:
- {time: 0.2, look_at: [-1.6, 2.6]}
- {time: 0.5, fire: true}
- {time: 2.2, look_at: [1.28, -5.78]}
- {time: 2.5, fire: true}
