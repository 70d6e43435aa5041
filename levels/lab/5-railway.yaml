# A small loop with joints, and a turnout to a siding. The train trails through the turnout, so it runs for ever.
carom: 1
title: The railway
hint: Each bogie feels for the rail with a ray. Throw the switch, or use the train to board it.
translations: {ja: {title: 鉄道, hint: 台車はレイでレールを探ります。ポイントを切り替えたり、列車に乗ったりしてみよう。}}
chapter: lab
exhibit: railway
sun: [-0.4, 0.75, 0.55]
ambient: 0.5
player: {at: [-1, 3.4, 9.5], look_at: [-2.6, 0, -4]}

objects:
- box: {at: [0, -0.8, -5], size: [60, 1, 50], color: '#a0b870', mottle: 3}
- box: {at: [-1, 0.75, 10], size: [2, 2.1, 2], color: '#e3d0b0'}
- track:
    at: [-1, 0, 0]
    rotate: [0, 90, 0]
    joints: 6
    pieces:
    - turnout: {name: siding, radius: 15, angle: -30}
    - curve: {radius: 6, angle: 180}
    - straight: {length: 7.5}
    - curve: {radius: 6, angle: 180}
- track: {from: siding, pieces: [straight: {length: 3}, buffer: {}]}
- train: {at: [1, 0, -12], toward: [9, 0, -12], speed: 2, top_speed: 6, color: '#ffb627'}
