# An endless loop that is left by break skips its else.
# level: language
# needs:
# exercises: codegen_while
# since:
while 1:
    print("body")
    break
else:
    print("else")
