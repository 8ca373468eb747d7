"""Printed reports. The only user of reportlab."""
