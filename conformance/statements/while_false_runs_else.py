# A constant false condition runs only the else clause.
# level: language
# needs: loop-else
# exercises: codegen_while
# since: 3.9
while 0:
    print("body")
else:
    print("else")
