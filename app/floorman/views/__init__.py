"""Display-ready records, shared by the windows, the reports and the JSON."""
