# A keyword built at run time matches its parameter.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(alpha):
    print(alpha)
f(**{"".join(["al", "pha"]): 1})
