# A precision cuts text before it is padded.
# level: language
# needs: builtin format
# exercises: format_string_internal
# since: 3.9
print([format("\u20acbc", ".2"), format("abc", "4.1s"), format("abc", ".0")])
