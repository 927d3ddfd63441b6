# In single mode, expression statements print their repr unless None.
# level: language
# needs: builtin compile, builtin exec
# exercises: print_expr
# since: 3.9
exec(compile("'a'; None; 2\n", "f", "single"))
exec(compile("for i in 1, 2: i\n", "f", "single"))
