# One of each solid that a shot is swept against. They stand to the right, clear of the lab's panel.
carom: 1
title: Primitives
hint: Aim at each of the five shapes, and see where a shot would touch it.
translations: {ja: {title: 基本形状, hint: 5つの形を順に狙って、球がどこに当たるか見てみよう。}}
chapter: lab
exhibit: primitives
sun: [-0.4, 0.75, 0.55]
ambient: 0.5
player: {at: [0, 1.8], look_at: [0, 1.2, -8]}

objects:
- box: {at: [0, -0.5, -4], size: [40, 1, 40], color: '#e3d0b0', checker: 2}
- sphere: {at: [-2.3, 0.9, -8.2], radius: 0.9, color: '#e9785a'}
- capsule: {at: [-0.2, 0, -8.5], from: [0, 0.5, 0], to: [0, 2, 0], radius: 0.5, color: '#f0bd4f'}
- box: {at: [1.8, 0.7, -8.3], size: [1.4, 1.4, 1.4], rotate: [0, 25, 0], color: '#3f9a9c'}
- wall: {points: [[3.4, -7.9], [4.5, -7.2]], height: 2, thickness: 0.4, color: '#4f6fb0'}
- panel: {corners: [[5.2, 0.1, -6.7], [6.2, 0.1, -5.7], [6.5, 1.6, -5.4], [5.7, 2.4, -6.2], [4.9, 1.6, -7]], color: '#e88aa0'}
