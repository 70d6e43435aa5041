# The inside of a shell: a distance field of a few shapes, which rays and balls both march through.
carom: 1
title: Worlds
hint: All that you see is one distance function. Aim close past a shape, and the steps grow short.
translations: {ja: {title: 殻の中の世界, hint: 見えるものはすべて1つの距離関数です。形のすぐ脇を狙うと、歩幅が細かくなります。}}
chapter: lab
exhibit: worlds
ambient: 0.5
player: {at: [0, 6], look_at: [0, 1.5, -3]}

objects:
- box: {at: [0, -0.5, 0], size: [40, 1, 40], color: '#8fb872'}
- sphere: {radius: 14, inside: studio, color: '#7fd6d0'}

worlds:
  studio:
    sky: '#f7b6c8'
    sun: [-0.4, 0.75, 0.55]
    ambient: 0.45
    shape:
      union:
        of:
        - plane: {color: '#f3dcc8', checker: 2}
        - torus: {at: [-1.3, 1.7, -3], rotate: [90, 0, 0], radius: 1.3, tube: 0.35, color: '#e9785a'}
        - union:
            at: [2.3, 0, -3]
            smooth: 0.7
            color: '#3f9a9c'
            of:
            - box: {at: [0, 0.6, 0], size: [1.8, 1.2, 1.8]}
            - sphere: {at: [0, 2, 0], radius: 0.8}
        - subtract:
            at: [5.2, 0.9, -1.5]
            color: '#f0bd4f'
            of:
            - box: {size: [1.8, 1.8, 1.8]}
            - sphere: {radius: 1.15}
