# Empty braces make a dict, and a starred nothing makes a set.
# level: language
# needs: display-unpacking, sets, builtin dict, builtin set, builtin type
# exercises: BUILD_MAP
# since: 3.9
print(type({}) is dict, type({*()}) is set, type({**{}}) is dict)
