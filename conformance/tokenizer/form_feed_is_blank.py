# A form feed separates tokens and may start a line.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
exec("\fx =\f1\nprint(x)")
