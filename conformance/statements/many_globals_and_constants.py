# A module may have more than 256 names and constants.
# level: language
# needs: builtin exec, builtin range
# exercises: EXTENDED_ARG
# since: 3.9
source = ""
for i in range(300):
    source += "v%d = %d.5\n" % (i, i)
exec(source + "print(v0, v255, v256, v299)")
