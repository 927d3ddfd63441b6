# A precision cuts text by code points.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since:
print("[%.2s][%.s][%4.1s][%.2r]" % ("\U0001f600\u20acx", "ab", "ab", "ab"))
