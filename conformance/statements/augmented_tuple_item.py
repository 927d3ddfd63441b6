# The in-place operation happens even when the store then fails.
pair = ([],)
try:
    pair[0] += [1]
except TypeError:
    print(pair)
