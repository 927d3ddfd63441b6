# A precision cuts text by code points.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
for text in "%.2s", "%.s", "%4.1s", "%.2r":
    print([text % "\U0001f600\u20acx"])
