# strip, lstrip and rstrip remove white space from their sides.
# level: language
# needs:
# exercises: do_strip
# since:
s = " \t a b\n\f"
print([s.strip(), s.lstrip(), s.rstrip(), "  ".strip()])
