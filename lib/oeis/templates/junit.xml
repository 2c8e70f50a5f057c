<?xml version="1.0" encoding="UTF-8"?>
{# Jenkins's schema allows `skipped` on a suite, but not on the root. #}
<testsuites name="gamecert" tests="{{ cases | length }}" failures="{{ failures }}" errors="{{ errors }}">
    <testsuite name="gamecert audit" tests="{{ cases | length }}" skipped="0" errors="{{ errors }}" failures="{{ failures }}">
{% for case in cases %}
        <testcase name="{{ case.name }}" classname="audit">
{% if case.fault %}
            <{{ case.fault.tag }} message="{{ case.fault.message }}" type="{{ case.fault.type }}">{{ case.log | join("\n") }}
</{{ case.fault.tag }}>
{% endif %}
            <system-out>{{ case.log | join("\n") }}
</system-out>
        </testcase>
{% endfor %}
    </testsuite>
</testsuites>
