# A repeated parameter is found before anything runs.
# level: language
# needs: functions
# exercises: symtable_add_def_helper
# since: 3.9
print("unreached")
def f(a, a):
    pass
