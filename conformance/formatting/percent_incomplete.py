# A format cannot end inside a conversion.
# level: language
# needs: exceptions, builtin ValueError
# exercises: unicode_format_arg_parse
# since: 3.9
for text in "%", "%-", "%5", "%.", "%.2l":
    try:
        text % 1
    except ValueError:
        print("ValueError")
