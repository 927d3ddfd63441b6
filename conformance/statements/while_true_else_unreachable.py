# An endless loop that is left by break skips its else.
# level: language
# needs: loop-else
# exercises: codegen_while
# since: 3.9
while 1:
    print("body")
    break
else:
    print("else")
