# Empty braces make a dict, and a starred nothing makes a set.
# level: language
# needs:
# exercises: BUILD_MAP
# since:
print(type({}) is dict, type({*()}) is set, type({**{}}) is dict)
