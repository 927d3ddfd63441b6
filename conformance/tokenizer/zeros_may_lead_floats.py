# Leading zeros are allowed in floats, imaginary numbers and zero itself.
# level: language
# needs: exceptions, floats, complex, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.9
print(000, 007.5, 09e1, 08j)
try:
    compile("007", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
