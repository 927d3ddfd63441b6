# A constant false condition runs only the else clause.
# level: language
# needs:
# exercises: codegen_while
# since:
while 0:
    print("body")
else:
    print("else")
