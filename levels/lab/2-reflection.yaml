# One slow ball that never stops, among walls at odd angles.
carom: 1
title: Reflection
hint: Watch the ball. It leaves each wall at the angle that it came in.
translations: {ja: {title: 反射, hint: 球をよく見よう。壁に入った角度と同じ角度で出ていきます。}}
chapter: lab
exhibit: reflection
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-1, 2.5], look_at: [3, -3]}

objects:
- box: {at: [2.4, -0.25, 0], size: [12, 0.5, 9.4], color: '#2b7078'}
- wall: {points: [[-2.6, -2.6], [2.5, -4.1], [7.5, -2.2], [6.4, 3.9], [-2, 3.6]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[2.2, 1], [4.2, -0.6]], thickness: 0.3, height: 0.6}
- ball: {at: [0, -1], radius: 0.2, velocity: [2, -1.1], color: '#ffb627'}
