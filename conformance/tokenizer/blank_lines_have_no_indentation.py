# Blank and comment lines may have any indentation.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
exec("if 1:\n    a = 1\n  \n# c\n        # d\n    print(a)\n   ")
