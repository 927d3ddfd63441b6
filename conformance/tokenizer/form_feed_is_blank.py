# A form feed separates tokens and may start a line.
# level: language
# needs: builtin exec
# exercises: tok_get_normal_mode
# since: 3.9
exec("\fx =\f1\nprint(x)")
