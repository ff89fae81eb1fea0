# What each video generator takes. These limits change often, so check them against your provider.
# A series' own generators.yaml overrides any of these keys, or adds a generator.
#
# seconds: the lengths a clip may have
# prompt_characters: the longest prompt, by language
# shots: the most shots in one clip
kling:
  model: Kling 3
  seconds: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  prompt_characters: {en: 2500, zh: 2500}
  shots: 6
seedance:
  model: Seedance 2
  seconds: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  prompt_characters: {en: 2000, zh: 500}
  shots: 6
veo:
  model: Veo 3
  seconds: [4, 6, 8]
  prompt_characters: {en: 2500, zh: 800}
  shots: 4
