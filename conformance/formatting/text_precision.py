# A precision cuts text before it is padded.
# level: language
# needs:
# exercises: format_string_internal
# since:
print([format("\u20acbc", ".2"), format("abc", "4.1s"), format("abc", ".0")])
