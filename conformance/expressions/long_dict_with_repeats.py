# A long dict display keeps first positions and last values.
# level: language
# needs: comprehensions, slices, builtin eval, builtin len, builtin list, builtin range
# exercises: codegen_subdict
# since: 3.9
d = eval("{" + "".join(["%d: %d, " % (i % 20, i) for i in range(45)]) + "}")
print(len(d), list(d)[:2], d[4], d[5])
