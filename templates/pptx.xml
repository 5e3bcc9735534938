<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{%- let office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
{%- macro spaces() %} xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="{{ office }}" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"{% endmacro %}
{%- macro place(frame) %}<p:spPr><a:xfrm>{{ frame|safe }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>{% endmacro %}
{%- macro relation(id, kind, target) %}<Relationship Id="rId{{ id }}" Type="{{ office }}/{{ kind }}" Target="{{ target }}"/>{% endmacro %}
{%- macro colours() %}<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2"{% for n in 1..=6 %} accent{{ n }}="accent{{ n }}"{% endfor %} hlink="hlink" folHlink="folHlink"/>{% endmacro %}
{%- macro tree() %}<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{% endmacro %}
{%- macro notes_page() %}<p:cSld><p:spTree>{% call tree() %}{% endcall %}
<p:sp><p:nvSpPr><p:cNvPr id="2" name="Slide"/><p:cNvSpPr/><p:nvPr><p:ph type="sldImg" idx="2"/></p:nvPr></p:nvSpPr>{% call place("<a:off x=\"685800\" y=\"1143000\"/><a:ext cx=\"5486400\" cy=\"3086100\"/>") %}{% endcall %}</p:sp>
<p:sp><p:nvSpPr><p:cNvPr id="3" name="Notes"/><p:cNvSpPr/><p:nvPr><p:ph type="body" idx="1"/></p:nvPr></p:nvSpPr>{% call place("<a:off x=\"685800\" y=\"4400550\"/><a:ext cx=\"5486400\" cy=\"3600450\"/>") %}{% endcall %}
<p:txBody><a:bodyPr/>{% for line in notes.split('\n') %}<a:p><a:r><a:rPr lang="{{ language }}"/><a:t>{{ line }}</a:t></a:r></a:p>{% endfor %}</p:txBody></p:sp>
</p:spTree></p:cSld>{% endmacro %}
{%- macro shapes() %}{% call tree() %}{% endcall %}
{{ texts|safe }}{% endmacro %}

{%- if part == "types" %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/ppt/presentation.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.presentation.main+xml"/>
<Override PartName="/ppt/slideMasters/slideMaster1.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.slideMaster+xml"/>
<Override PartName="/ppt/slideLayouts/slideLayout1.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.slideLayout+xml"/>
<Override PartName="/ppt/notesMasters/notesMaster1.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.notesMaster+xml"/>
{%- for kind in ["presProps", "viewProps"] %}
<Override PartName="/ppt/{{ kind }}.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.{{ kind }}+xml"/>
{%- endfor %}
{%- for number in 1..=2 %}
<Override PartName="/ppt/theme/theme{{ number }}.xml" ContentType="application/vnd.openxmlformats-officedocument.theme+xml"/>
{%- endfor %}
{%- for number in 1..=count %}
<Override PartName="/ppt/slides/slide{{ number }}.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.slide+xml"/>
<Override PartName="/ppt/notesSlides/notesSlide{{ number }}.xml" ContentType="application/vnd.openxmlformats-officedocument.presentationml.notesSlide+xml"/>
{%- endfor %}
</Types>

{%- else if part.ends_with("rels") %}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{%- if part == "rels" %}{% call relation(1, "officeDocument", "ppt/presentation.xml") %}{% endcall %}
{%- else if part == "presentation-rels" %}
  {%- call relation(1, "slideMaster", "slideMasters/slideMaster1.xml") %}{% endcall %}{% call relation(2, "theme", "theme/theme1.xml") %}{% endcall %}
  {%- call relation(3, "notesMaster", "notesMasters/notesMaster1.xml") %}{% endcall %}
  {%- call relation(4, "presProps", "presProps.xml") %}{% endcall %}{% call relation(5, "viewProps", "viewProps.xml") %}{% endcall %}
  {%- for number in 1..=count %}{% call relation(number + 5, "slide", format!("slides/slide{number}.xml")) %}{% endcall %}{% endfor %}
{%- else if part == "master-rels" %}
  {%- call relation(1, "slideLayout", "../slideLayouts/slideLayout1.xml") %}{% endcall %}{% call relation(2, "theme", "../theme/theme1.xml") %}{% endcall %}
{%- else if part == "layout-rels" %}{% call relation(1, "slideMaster", "../slideMasters/slideMaster1.xml") %}{% endcall %}
{%- else if part == "notes-master-rels" %}{% call relation(1, "theme", "../theme/theme2.xml") %}{% endcall %}
{%- else if part == "notes-rels" %}
  {%- call relation(1, "notesMaster", "../notesMasters/notesMaster1.xml") %}{% endcall %}{% call relation(2, "slide", format!("../slides/slide{}.xml", self.slide)) %}{% endcall %}
{%- else %}
  {%- call relation(1, "slideLayout", "../slideLayouts/slideLayout1.xml") %}{% endcall %}{% call relation(2, "notesSlide", format!("../notesSlides/notesSlide{}.xml", self.slide)) %}{% endcall %}
{%- endif %}
</Relationships>

{%- else if part == "presentation" %}
<p:presentation{% call spaces() %}{% endcall %}>
<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
<p:notesMasterIdLst><p:notesMasterId r:id="rId3"/></p:notesMasterIdLst>
<p:sldIdLst>{% for number in 1..=count %}<p:sldId id="{{ number + 255 }}" r:id="rId{{ number + 5 }}"/>{% endfor %}</p:sldIdLst>
<p:sldSz cx="12192000" cy="6858000"/><p:notesSz cx="6858000" cy="9144000"/>
</p:presentation>

{%- else if part == "presentationPr" || part == "viewPr" %}
<p:{{ part }}{% call spaces() %}{% endcall %}/>

{%- else if part == "master" %}
<p:sldMaster{% call spaces() %}{% endcall %}>
<p:cSld><p:bg><p:bgPr><a:solidFill><a:schemeClr val="bg1"/></a:solidFill><a:effectLst/></p:bgPr></p:bg><p:spTree>{% call shapes() %}{% endcall %}</p:spTree></p:cSld>
{% call colours() %}{% endcall %}
<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
<p:txStyles>{% for style in ["title", "body", "other"] %}<p:{{ style }}Style><a:lvl1pPr><a:defRPr sz="{% if loop.first %}2550" b="1{% else %}2250{% endif %}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mn-lt"/></a:defRPr></a:lvl1pPr></p:{{ style }}Style>{% endfor %}</p:txStyles>
</p:sldMaster>

{%- else if part == "layout" %}
<p:sldLayout{% call spaces() %}{% endcall %}><p:cSld name="Step"><p:spTree>{% call shapes() %}{% endcall %}</p:spTree></p:cSld></p:sldLayout>

{%- else if part == "slide" %}
<p:sld{% call spaces() %}{% endcall %}><p:cSld><p:spTree>{% call shapes() %}{% endcall %}
{{ drawing|safe }}</p:spTree></p:cSld></p:sld>

{%- else if part == "notes-master" %}
<p:notesMaster{% call spaces() %}{% endcall %}>{% call notes_page() %}{% endcall %}{% call colours() %}{% endcall %}</p:notesMaster>

{%- else if part == "notes" %}
<p:notes{% call spaces() %}{% endcall %}>{% call notes_page() %}{% endcall %}</p:notes>

{%- else %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="prunetree"><a:themeElements>
<a:clrScheme name="prunetree">
{%- for n in 1..=2 %}<a:dk{{ n }}><a:srgbClr val="{{ ink }}"/></a:dk{{ n }}><a:lt{{ n }}><a:srgbClr val="{{ paper }}"/></a:lt{{ n }}>{% endfor %}
{%- for accent in ["1560BD", "C01C28", "00795C", "7340B5", "C58B4A", "5F6875"] %}<a:accent{{ loop.index }}><a:srgbClr val="{{ accent }}"/></a:accent{{ loop.index }}>{% endfor %}
<a:hlink><a:srgbClr val="1560BD"/></a:hlink><a:folHlink><a:srgbClr val="7340B5"/></a:folHlink></a:clrScheme>
<a:fontScheme name="prunetree">{% for font in ["major", "minor"] %}<a:{{ font }}Font><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:{{ font }}Font>{% endfor %}</a:fontScheme>
<a:fmtScheme name="prunetree">
<a:fillStyleLst>{% for _ in 0..3 %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}</a:fillStyleLst>
<a:lnStyleLst>{% for _ in 0..3 %}<a:ln w="9525"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>{% endfor %}</a:lnStyleLst>
<a:effectStyleLst>{% for _ in 0..3 %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
<a:bgFillStyleLst>{% for _ in 0..3 %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endfor %}</a:bgFillStyleLst>
</a:fmtScheme></a:themeElements></a:theme>
{%- endif %}
