# A difference is right whichever side is much larger.
# level: language
# needs: sets, builtin dict, builtin len, builtin range, builtin set
# exercises: set_difference_untracked
# since: 3.9
big = set(range(100))
print(len(big - {5, 500}), {5, 500} - big, {5, 500}.difference(dict.fromkeys(big)))
