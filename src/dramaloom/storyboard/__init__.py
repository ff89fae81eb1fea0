"""From scripts to shots that stay continuous."""
