# A train as a mirror: its decks are all that there is to bank off, as the girders beside the rails swallow.
carom: 1
title: The roundabout
hint: Only the train's decks will bank a shot. Aim over the track, and wait for them.
translations: {ja: {title: まわる貨車, hint: 球をはね返せるのは貨車の荷台だけ。線路の上を狙って、来るのを待とう。}}
chapter: lines
par: 3
sky: '#86bcec'
sun: [-0.5, 0.65, 0.55]
ambient: 0.5
clouds: 0.4
hills: '#5f8f78'
settings: {shot.seconds: 2}
player: {at: [0, 5.2, 0], look_at: [0, 2.4, -10]}
include: [parts/nature.yaml, parts/fair.yaml]

materials:
  girder: {swallows: true, color: '#39435c'}

objects:
- wall: {points: [[0, -1, 0], [0, -1, 0]], thickness: 2.4, height: 4.6, color: '#f3e4c8', checker: 0.4}
- track: {at: [-8, 0, 0], style: monorail, joints: 10, pieces: [curve: {radius: 8, angle: 360}]}
- train: {at: [0, 0, -8], toward: [-1, 0, -8], cars: 2, speed: 4, color: '#ffb627'}
- use: {name: girders}
- use: {name: girders, angle: 180}
- target: {at: [8, 3.8, -11], radius: 1, bounces: 1}
- target: {at: [0, 4.4, -14.8], radius: 1, bounces: 1}
- target: {at: [-9, 4.6, -12], radius: 1.1, bounces: 1}

# A boating lake at the fair
- box: {at: [0, -0.7, -10], size: [130, 0.2, 120], color: '#4fa8b8', solid: false}
- use: {name: boat, at: [-19, -0.6, -20], angle: 30, color: '#e9785a'}
- use: {name: boat, at: [17, -0.6, -24], angle: 160, color: '#39538c'}
- wall: {points: [[-50, -1, 25], [-48, -1, -30], [-20, -1, -54], [20, -1, -54], [48, -1, -30], [50, -1, 25]], thickness: 26, color: '#8fb872'}
- use: {name: big-wheel, at: [24, -54], angle: -20, scale: 0.8}
- use: {name: tent, at: [-14, -47], scale: 1.6, copies: 3, every: [10, 0], color: '#e9785a'}
- use: {name: grove, at: [-14, -60], scale: 1.4, copies: 2, every: [18, 0]}

groups:
  girder: # a quarter of each ring
  - wall: &girder
      points: [[6.5, -0.5, 0], [6.28, -0.5, 1.68], [5.63, -0.5, 3.25], [4.6, -0.5, 4.6], [3.25, -0.5, 5.63], [1.68, -0.5, 6.28], [0, -0.5, 6.5]]
      height: 1.35
      material: girder
  - wall:
      <<: *girder
      points: [[9.3, -0.5, 0], [8.98, -0.5, 2.41], [8.05, -0.5, 4.65], [6.58, -0.5, 6.58], [4.65, -0.5, 8.05], [2.41, -0.5, 8.98], [0, -0.5, 9.3]]
  girders: [use: {name: girder}, use: {name: girder, angle: 90}]

solution:
- {time: 0.2, look_at: [4.94, 0.74, -7.46], fire: true}
- {time: 0.7, look_at: [-0.39, 0.74, -8.94], fire: true}
- {time: 2, look_at: [-5.6, 0.74, -7], fire: true}
- {time: 2.2, look_at: [-9, 4.6, -12]}
