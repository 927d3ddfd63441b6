# Blank and comment lines may have any indentation.
# level: language
# needs: builtin exec
# exercises: tok_get_normal_mode
# since: 3.9
exec("if 1:\n    a = 1\n  \n# c\n        # d\n    print(a)\n   ")
