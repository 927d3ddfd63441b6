# Inside brackets, newlines, comments and indentation are ignored.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
if True:
    x = [1,  # one

2, {
            3:
 4}]
print(x)
