# A repeated parameter is found before anything runs.
# level: language
# needs:
# exercises: symtable_add_def_helper
# since:
print("unreached")
def f(a, a):
    pass
