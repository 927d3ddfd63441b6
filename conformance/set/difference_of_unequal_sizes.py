# A difference is right whichever side is much larger.
# level: language
# needs:
# exercises: set_difference_untracked
# since:
big = set(range(100))
print(len(big - {5, 500}), {5, 500} - big, {5, 500}.difference(dict.fromkeys(big)))
