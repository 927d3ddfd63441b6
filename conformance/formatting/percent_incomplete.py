# A format cannot end inside a conversion.
# level: language
# needs:
# exercises: unicode_format_arg_parse
# since:
for text in "%", "%-", "%5", "%.", "%.2l":
    try:
        text % 1
    except ValueError:
        print("ValueError")
