# A keyword built at run time matches its parameter.
# level: language
# needs: functions, call-unpacking
# exercises: initialize_locals
# since: 3.9
def f(alpha):
    print(alpha)
f(**{"".join(["al", "pha"]): 1})
