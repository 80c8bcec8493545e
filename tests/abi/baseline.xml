<abi-corpus version='2.1' soname='libhtmlruns.so.1'>
  <elf-function-symbols>
    <elf-symbol name='htmlruns_add_css' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_add_label' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_convert' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_convert_plain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_converter_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_converter_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_decode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_default_theme' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_element_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_element_attribute' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_encoding_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_hit_test' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_layout' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_output_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_pen_for' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_position_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_render' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_restyle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_role_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_run_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_run_href' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_base_url' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_data_images' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_fragment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_images' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_incomplete' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_quotes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_reader' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_selection' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_set_xhtml' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_status_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_text_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_text_shrink' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_theme_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_theme_set_label' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_to_ansi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_tokenize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_width' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_ansi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_layout_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_markdown' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_pens_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_plain' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='htmlruns_write_view' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <enum-decl name='htmlruns_colors' id='ab7859a0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_COLORS_256' value='0'/>
      <enumerator name='HTMLRUNS_COLORS_NONE' value='1'/>
      <enumerator name='HTMLRUNS_COLORS_16' value='2'/>
      <enumerator name='HTMLRUNS_COLORS_TRUE' value='3'/>
    </enum-decl>
    <enum-decl name='htmlruns_images' id='5071fcae'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_IMAGES_ALT' value='0'/>
      <enumerator name='HTMLRUNS_IMAGES_FULL' value='1'/>
      <enumerator name='HTMLRUNS_IMAGES_NONE' value='2'/>
    </enum-decl>
    <enum-decl name='htmlruns_links' id='fdc1adbd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_LINKS_FOOTNOTE' value='0'/>
      <enumerator name='HTMLRUNS_LINKS_HYPERLINK' value='1'/>
      <enumerator name='HTMLRUNS_LINKS_BOTH' value='2'/>
      <enumerator name='HTMLRUNS_LINKS_INLINE' value='3'/>
      <enumerator name='HTMLRUNS_LINKS_NONE' value='4'/>
    </enum-decl>
    <enum-decl name='htmlruns_namespace' id='fc51e063'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_NAMESPACE_HTML' value='0'/>
      <enumerator name='HTMLRUNS_NAMESPACE_SVG' value='1'/>
      <enumerator name='HTMLRUNS_NAMESPACE_MATHML' value='2'/>
    </enum-decl>
    <enum-decl name='htmlruns_node_kind' id='14038f33'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_NODE_DOCUMENT' value='0'/>
      <enumerator name='HTMLRUNS_NODE_ELEMENT' value='1'/>
      <enumerator name='HTMLRUNS_NODE_TEXT' value='2'/>
      <enumerator name='HTMLRUNS_NODE_COMMENT' value='3'/>
      <enumerator name='HTMLRUNS_NODE_DOCTYPE' value='4'/>
    </enum-decl>
    <enum-decl name='htmlruns_overflow' id='c6cec1fa'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_OVERFLOW_URLS' value='0'/>
      <enumerator name='HTMLRUNS_OVERFLOW_KEEP' value='1'/>
      <enumerator name='HTMLRUNS_OVERFLOW_BREAK' value='2'/>
    </enum-decl>
    <enum-decl name='htmlruns_quotes' id='ffcc3fe1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_QUOTES_SHOW' value='0'/>
      <enumerator name='HTMLRUNS_QUOTES_FOLD' value='1'/>
    </enum-decl>
    <enum-decl name='htmlruns_role' id='a21e7c94'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_ROLE_TEXT' value='0'/>
      <enumerator name='HTMLRUNS_ROLE_HEADING' value='1'/>
      <enumerator name='HTMLRUNS_ROLE_LINK' value='2'/>
      <enumerator name='HTMLRUNS_ROLE_BUTTON' value='3'/>
      <enumerator name='HTMLRUNS_ROLE_CODE' value='4'/>
      <enumerator name='HTMLRUNS_ROLE_CODE_BLOCK' value='5'/>
      <enumerator name='HTMLRUNS_ROLE_MARK' value='6'/>
      <enumerator name='HTMLRUNS_ROLE_IMAGE' value='7'/>
      <enumerator name='HTMLRUNS_ROLE_TERM' value='8'/>
      <enumerator name='HTMLRUNS_ROLE_CAPTION' value='9'/>
      <enumerator name='HTMLRUNS_ROLE_MARKER' value='10'/>
      <enumerator name='HTMLRUNS_ROLE_QUOTE_BAR' value='11'/>
      <enumerator name='HTMLRUNS_ROLE_RULE' value='12'/>
      <enumerator name='HTMLRUNS_ROLE_TABLE_BORDER' value='13'/>
      <enumerator name='HTMLRUNS_ROLE_FOOTNOTE' value='14'/>
      <enumerator name='HTMLRUNS_ROLE_URL' value='15'/>
      <enumerator name='HTMLRUNS_ROLE_LARGE' value='16'/>
      <enumerator name='HTMLRUNS_ROLE_SMALL' value='17'/>
      <enumerator name='HTMLRUNS_ROLE_KEYWORD' value='18'/>
      <enumerator name='HTMLRUNS_ROLE_STRING' value='19'/>
      <enumerator name='HTMLRUNS_ROLE_COMMENT' value='20'/>
      <enumerator name='HTMLRUNS_ROLE_NUMBER' value='21'/>
      <enumerator name='HTMLRUNS_ROLE_FUNCTION' value='22'/>
      <enumerator name='HTMLRUNS_ROLE_TYPE' value='23'/>
      <enumerator name='HTMLRUNS_ROLE_NAME' value='24'/>
      <enumerator name='HTMLRUNS_ROLE_OPERATOR' value='25'/>
      <enumerator name='HTMLRUNS_ROLE_INSERTED' value='26'/>
      <enumerator name='HTMLRUNS_ROLE_DELETED' value='27'/>
      <enumerator name='HTMLRUNS_ROLE_COUNT' value='28'/>
    </enum-decl>
    <enum-decl name='htmlruns_status' id='3acf1796'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_OK' value='0'/>
      <enumerator name='HTMLRUNS_ERROR_MEMORY' value='1'/>
      <enumerator name='HTMLRUNS_ERROR_INPUT_LIMIT' value='2'/>
      <enumerator name='HTMLRUNS_ERROR_DEPTH_LIMIT' value='3'/>
      <enumerator name='HTMLRUNS_ERROR_WORK_LIMIT' value='4'/>
      <enumerator name='HTMLRUNS_ERROR_ENCODING' value='5'/>
      <enumerator name='HTMLRUNS_ERROR_SELECTOR' value='6'/>
      <enumerator name='HTMLRUNS_ERROR_ARGUMENT' value='7'/>
      <enumerator name='HTMLRUNS_ERROR_WRITE' value='8'/>
      <enumerator name='HTMLRUNS_ERROR_NOT_HTML' value='9'/>
    </enum-decl>
    <enum-decl name='htmlruns_token_kind' id='3bb3c434'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_TOKEN_TEXT' value='0'/>
      <enumerator name='HTMLRUNS_TOKEN_START_TAG' value='1'/>
      <enumerator name='HTMLRUNS_TOKEN_END_TAG' value='2'/>
      <enumerator name='HTMLRUNS_TOKEN_COMMENT' value='3'/>
      <enumerator name='HTMLRUNS_TOKEN_DOCTYPE' value='4'/>
    </enum-decl>
    <enum-decl name='htmlruns_tokenizer_state' id='5185d077'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_STATE_DATA' value='0'/>
      <enumerator name='HTMLRUNS_STATE_RCDATA' value='1'/>
      <enumerator name='HTMLRUNS_STATE_RAWTEXT' value='2'/>
      <enumerator name='HTMLRUNS_STATE_SCRIPT_DATA' value='3'/>
      <enumerator name='HTMLRUNS_STATE_PLAINTEXT' value='4'/>
      <enumerator name='HTMLRUNS_STATE_CDATA' value='5'/>
    </enum-decl>
    <enum-decl name='htmlruns_unit' id='3b16dd52'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_CODEPOINTS' value='0'/>
      <enumerator name='HTMLRUNS_BYTES' value='1'/>
      <enumerator name='HTMLRUNS_UTF16' value='2'/>
    </enum-decl>
    <enum-decl name='htmlruns_view' id='4d1be655'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HTMLRUNS_VIEW_TOKENS' value='0'/>
      <enumerator name='HTMLRUNS_VIEW_TRACE' value='1'/>
      <enumerator name='HTMLRUNS_VIEW_TREE' value='2'/>
      <enumerator name='HTMLRUNS_VIEW_HTML' value='3'/>
    </enum-decl>
    <array-type-def dimensions='1' type-id='ab2c9503' size-in-bits='4096' id='4a875587'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='ab2c9503' size-in-bits='8192' id='c7e2a17e'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='0f38cd09' size-in-bits='384' id='d8e6500f'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='htmlruns_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='3ca9bad8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='reallocate' type-id='b3d6475a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_anchor' size-in-bits='192' is-struct='yes' visibility='default' id='d9e6a976'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_ansi_options' size-in-bits='512' is-struct='yes' visibility='default' id='82157711'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='colors' type-id='c97fc56c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='theme' type-id='934b11ad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='e4a4a3f9' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_attribute' size-in-bits='256' is-struct='yes' visibility='default' id='fae1b625'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='value' type-id='0f38cd09' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_bare_tokenizer' size-in-bits='256' is-struct='yes' visibility='default' id='dbe3074d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='state' type-id='ca68347b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='last_start_tag' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='24ae0315' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_block' size-in-bits='384' is-struct='yes' visibility='default' id='9480a1c0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='content_start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='parent' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='next' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='ordinal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='colspan' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='rowspan' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='kind' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='232'>
        <var-decl name='level' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='240'>
        <var-decl name='align' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='248'>
        <var-decl name='indent' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='language' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='role' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='task' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='reserved' type-id='0f562bd0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_box' size-in-bits='192' is-struct='yes' visibility='default' id='f80d8dd0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='columns' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rows' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_cells' size-in-bits='64' is-struct='yes' visibility='default' id='f4de6de0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='columns' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rows' type-id='f0981eec' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_change' size-in-bits='384' is-struct='yes' visibility='default' id='8cf2468b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='add' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='remove' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='add_labels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='remove_labels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='color' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='background' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='2f73c7cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_decoded' size-in-bits='512' is-struct='yes' visibility='default' id='428f8a67'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='utf8' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='encoding' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='errors' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='209ef23f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_doctype' size-in-bits='448' is-struct='yes' visibility='default' id='1f6fd5a3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='public_id' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='system_id' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='force_quirks' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_element' size-in-bits='448' is-struct='yes' visibility='default' id='6a1f1331'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tag' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='attributes' type-id='c60d17ce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='attribute_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='label' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='source' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='337c1cdd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_hit' size-in-bits='256' is-struct='yes' visibility='default' id='6614db10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='source' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='image' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reserved' type-id='6f6d70c7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_image' size-in-bits='640' is-struct='yes' visibility='default' id='ca133a74'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='src' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='alt' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='title' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='reserved' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_layout_options' size-in-bits='960' is-struct='yes' visibility='default' id='ad837570'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='links' type-id='5961ca79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='plain' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='72'>
        <var-decl name='text_marks' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='overflow' type-id='5c4889c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_lines' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='first_indent' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='concealed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='measure' type-id='156f9fe3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='image_box' type-id='e914c12b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='2095f7e3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_line' size-in-bits='128' is-struct='yes' visibility='default' id='4baed64d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_link' size-in-bits='320' is-struct='yes' visibility='default' id='3daec043'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='href' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='hyperlink' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='footnote' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_look' size-in-bits='128' is-struct='yes' visibility='default' id='d3106454'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='color' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='background' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='add' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='80'>
        <var-decl name='remove' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='overrides_author' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='reserved' type-id='d3490169' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_metadata' size-in-bits='768' is-struct='yes' visibility='default' id='88f1a732'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='author' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='date' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='site_name' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reserved' type-id='d8e6500f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_node' size-in-bits='576' is-struct='yes' visibility='default' id='a3d2bfcf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='206fa797' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='space' type-id='abc626ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='data' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='attributes' type-id='c60d17ce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='attribute_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='doctype' type-id='5e45e71c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='parent' type-id='4be14802' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='first_child' type-id='4be14802' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='next_sibling' type-id='4be14802' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_options' size-in-bits='960' is-struct='yes' visibility='default' id='0a98d18b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='max_input' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_depth' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_work' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ignore_document_css' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='allocator' type-id='4da9dc85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reserved' type-id='2095f7e3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_output' size-in-bits='512' is-struct='yes' visibility='default' id='6394af62'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='write' type-id='4a1f50c5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='context' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='sink' type-id='f104eda6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='reserved' type-id='20b03b60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_pen' size-in-bits='128' is-struct='yes' visibility='default' id='b6d57062'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='color' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='background' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_position' size-in-bits='128' is-struct='yes' visibility='default' id='2045630c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_run' size-in-bits='320' is-struct='yes' visibility='default' id='db538328'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='end' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='style' type-id='cd5b6565' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_string' size-in-bits='128' is-struct='yes' visibility='default' id='8586b3ba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_style' size-in-bits='256' is-struct='yes' visibility='default' id='b6d35650'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='flags' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='role' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='level' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='labels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='color' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='background' type-id='9a9d3817' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='image' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='token' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='216'>
        <var-decl name='defaults' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_text' size-in-bits='2048' is-struct='yes' visibility='default' id='ff43bdd8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='utf8' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='runs' type-id='0ec3a71d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='run_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='blocks' type-id='a624d851' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='block_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='lines' type-id='f35b3d60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='line_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='links' type-id='f338ab1e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='link_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='images' type-id='388274a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='image_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='languages' type-id='388274a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='language_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='labels' type-id='388274a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='label_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='anchors' type-id='066a2bf1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='anchor_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='title' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='image_details' type-id='d7e11025' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='elements' type-id='b9e5ce36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='element_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='boxes' type-id='cea18b09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='box_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='metadata' type-id='b7f0c8cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='storage' type-id='a2d76bc2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='origins' type-id='db4ddb48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='origin_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='reserved' type-id='20b03b60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_theme' size-in-bits='12800' is-struct='yes' visibility='default' id='20d64f60'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='roles' type-id='c7e2a17e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8192'>
        <var-decl name='labels' type-id='4a875587' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='12288'>
        <var-decl name='concealed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='12320'>
        <var-decl name='reserved' type-id='625faa99' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='htmlruns_token' size-in-bits='576' is-struct='yes' visibility='default' id='058a3b44'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='ef476bb0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='start' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='end' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='data' type-id='0f38cd09' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='attributes' type-id='c60d17ce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='attribute_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='self_closing' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='doctype' type-id='5e45e71c' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='htmlruns_allocator' type-id='3ca9bad8' id='4da9dc85'/>
    <typedef-decl name='htmlruns_anchor' type-id='d9e6a976' id='e1730cd1'/>
    <typedef-decl name='htmlruns_ansi_options' type-id='82157711' id='6812a24e'/>
    <typedef-decl name='htmlruns_attribute' type-id='fae1b625' id='b8e2a6c0'/>
    <typedef-decl name='htmlruns_bare_tokenizer' type-id='dbe3074d' id='46485112'/>
    <typedef-decl name='htmlruns_block' type-id='9480a1c0' id='c86c1571'/>
    <typedef-decl name='htmlruns_box' type-id='f80d8dd0' id='951e0c09'/>
    <typedef-decl name='htmlruns_cells' type-id='f4de6de0' id='e1ce558d'/>
    <typedef-decl name='htmlruns_change' type-id='8cf2468b' id='941e8418'/>
    <typedef-decl name='htmlruns_color' type-id='8f92235e' id='9a9d3817'/>
    <typedef-decl name='htmlruns_colors' type-id='ab7859a0' id='c97fc56c'/>
    <typedef-decl name='htmlruns_converter' type-id='0380ce1d' id='fa0eace4'/>
    <typedef-decl name='htmlruns_decoded' type-id='428f8a67' id='fdf52e22'/>
    <typedef-decl name='htmlruns_doctype' type-id='1f6fd5a3' id='28b8fe4e'/>
    <typedef-decl name='htmlruns_element' type-id='6a1f1331' id='2eb18d88'/>
    <typedef-decl name='htmlruns_hit' type-id='6614db10' id='1f0c24d5'/>
    <typedef-decl name='htmlruns_image' type-id='ca133a74' id='cd66329d'/>
    <typedef-decl name='htmlruns_images' type-id='5071fcae' id='45e22caa'/>
    <typedef-decl name='htmlruns_layout_options' type-id='ad837570' id='7772b8bf'/>
    <typedef-decl name='htmlruns_line' type-id='4baed64d' id='94b9d13a'/>
    <typedef-decl name='htmlruns_link' type-id='3daec043' id='86b9bb30'/>
    <typedef-decl name='htmlruns_links' type-id='fdc1adbd' id='5961ca79'/>
    <typedef-decl name='htmlruns_look' type-id='d3106454' id='ab2c9503'/>
    <typedef-decl name='htmlruns_metadata' type-id='88f1a732' id='94d769a5'/>
    <typedef-decl name='htmlruns_namespace' type-id='fc51e063' id='abc626ef'/>
    <typedef-decl name='htmlruns_node' type-id='a3d2bfcf' id='a6b9998c'/>
    <typedef-decl name='htmlruns_node_kind' type-id='14038f33' id='206fa797'/>
    <typedef-decl name='htmlruns_options' type-id='0a98d18b' id='0cdf6b1e'/>
    <typedef-decl name='htmlruns_output' type-id='6394af62' id='245148ed'/>
    <typedef-decl name='htmlruns_overflow' type-id='c6cec1fa' id='5c4889c6'/>
    <typedef-decl name='htmlruns_pen' type-id='b6d57062' id='7bbf7e13'/>
    <typedef-decl name='htmlruns_position' type-id='2045630c' id='824d1603'/>
    <typedef-decl name='htmlruns_quotes' type-id='ffcc3fe1' id='96594fa5'/>
    <typedef-decl name='htmlruns_role' type-id='a21e7c94' id='a209ae50'/>
    <typedef-decl name='htmlruns_run' type-id='db538328' id='74b3acf5'/>
    <typedef-decl name='htmlruns_status' type-id='3acf1796' id='0e0351a2'/>
    <typedef-decl name='htmlruns_string' type-id='8586b3ba' id='0f38cd09'/>
    <typedef-decl name='htmlruns_style' type-id='b6d35650' id='cd5b6565'/>
    <typedef-decl name='htmlruns_text' type-id='ff43bdd8' id='362fd6b7'/>
    <typedef-decl name='htmlruns_theme' type-id='20d64f60' id='f73952c5'/>
    <typedef-decl name='htmlruns_token' type-id='058a3b44' id='b1162f55'/>
    <typedef-decl name='htmlruns_token_kind' type-id='3bb3c434' id='ef476bb0'/>
    <typedef-decl name='htmlruns_tokenizer_state' type-id='5185d077' id='ca68347b'/>
    <typedef-decl name='htmlruns_unit' type-id='3b16dd52' id='0bb0bcce'/>
    <typedef-decl name='htmlruns_view' type-id='4d1be655' id='547f2c91'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='480' id='625faa99'>
      <subrange length='15' type-id='f0981eeb' id='8484ba73'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='64' id='337c1cdd'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='128' id='6f6d70c7'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='224' id='2f73c7cc'>
      <subrange length='7' type-id='f0981eeb' id='16fc326e'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='24' id='d3490169'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='48' id='0f562bd0'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='128' id='24ae0315'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='192' id='20b03b60'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='256' id='209ef23f'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='384' id='e4a4a3f9'>
      <subrange length='6' type-id='f0981eeb' id='52fa524b'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='512' id='2095f7e3'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <pointer-type-def type-id='73425ba1' size-in-bits='64' id='4a1f50c5'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='e1730cd1' const='yes' id='c1d09ec1'/>
    <pointer-type-def type-id='c1d09ec1' size-in-bits='64' id='066a2bf1'/>
    <qualified-type-def type-id='6812a24e' const='yes' id='2f0a22fe'/>
    <pointer-type-def type-id='2f0a22fe' size-in-bits='64' id='e0f4d3bc'/>
    <qualified-type-def type-id='b8e2a6c0' const='yes' id='8bc82190'/>
    <pointer-type-def type-id='8bc82190' size-in-bits='64' id='c60d17ce'/>
    <qualified-type-def type-id='46485112' const='yes' id='914e39c2'/>
    <pointer-type-def type-id='914e39c2' size-in-bits='64' id='a6252838'/>
    <qualified-type-def type-id='c86c1571' const='yes' id='f8207d21'/>
    <pointer-type-def type-id='f8207d21' size-in-bits='64' id='a624d851'/>
    <qualified-type-def type-id='951e0c09' const='yes' id='9b399259'/>
    <pointer-type-def type-id='9b399259' size-in-bits='64' id='cea18b09'/>
    <qualified-type-def type-id='941e8418' const='yes' id='679dd3a8'/>
    <pointer-type-def type-id='679dd3a8' size-in-bits='64' id='9f73f5a6'/>
    <qualified-type-def type-id='fa0eace4' const='yes' id='ac54ccd4'/>
    <pointer-type-def type-id='ac54ccd4' size-in-bits='64' id='477eb3da'/>
    <qualified-type-def type-id='28b8fe4e' const='yes' id='46c65dde'/>
    <pointer-type-def type-id='46c65dde' size-in-bits='64' id='5e45e71c'/>
    <qualified-type-def type-id='2eb18d88' const='yes' id='6fd23298'/>
    <pointer-type-def type-id='6fd23298' size-in-bits='64' id='b9e5ce36'/>
    <qualified-type-def type-id='cd66329d' const='yes' id='fd1a9a4d'/>
    <pointer-type-def type-id='fd1a9a4d' size-in-bits='64' id='d7e11025'/>
    <qualified-type-def type-id='7772b8bf' const='yes' id='4e95392f'/>
    <pointer-type-def type-id='4e95392f' size-in-bits='64' id='b9e8c2df'/>
    <qualified-type-def type-id='94b9d13a' const='yes' id='db0ba90a'/>
    <pointer-type-def type-id='db0ba90a' size-in-bits='64' id='f35b3d60'/>
    <qualified-type-def type-id='86b9bb30' const='yes' id='cd0b9300'/>
    <pointer-type-def type-id='cd0b9300' size-in-bits='64' id='f338ab1e'/>
    <qualified-type-def type-id='94d769a5' const='yes' id='220c0835'/>
    <pointer-type-def type-id='220c0835' size-in-bits='64' id='b7f0c8cd'/>
    <qualified-type-def type-id='a3d2bfcf' const='yes' id='13bf211c'/>
    <qualified-type-def type-id='a6b9998c' const='yes' id='13bf211d'/>
    <pointer-type-def type-id='13bf211c' size-in-bits='64' id='4be14802'/>
    <pointer-type-def type-id='13bf211d' size-in-bits='64' id='4be14803'/>
    <pointer-type-def type-id='4be14803' size-in-bits='64' id='9ba496f8'/>
    <qualified-type-def type-id='0cdf6b1e' const='yes' id='b4fee62e'/>
    <pointer-type-def type-id='b4fee62e' size-in-bits='64' id='f144184c'/>
    <qualified-type-def type-id='e078cf21' const='yes' id='fe42e4b2'/>
    <pointer-type-def type-id='fe42e4b2' size-in-bits='64' id='db4ddb48'/>
    <qualified-type-def type-id='74b3acf5' const='yes' id='bf85e2a5'/>
    <pointer-type-def type-id='bf85e2a5' size-in-bits='64' id='0ec3a71d'/>
    <qualified-type-def type-id='0f38cd09' const='yes' id='f1f58679'/>
    <pointer-type-def type-id='f1f58679' size-in-bits='64' id='388274a9'/>
    <qualified-type-def type-id='cd5b6565' const='yes' id='a6826d75'/>
    <pointer-type-def type-id='a6826d75' size-in-bits='64' id='7e522c8d'/>
    <qualified-type-def type-id='362fd6b7' const='yes' id='cb40c227'/>
    <pointer-type-def type-id='cb40c227' size-in-bits='64' id='03f17a77'/>
    <qualified-type-def type-id='f73952c5' const='yes' id='b591a795'/>
    <pointer-type-def type-id='b591a795' size-in-bits='64' id='934b11ad'/>
    <qualified-type-def type-id='b1162f55' const='yes' id='81c90ce5'/>
    <pointer-type-def type-id='81c90ce5' size-in-bits='64' id='1e7f29dd'/>
    <pointer-type-def type-id='1e7f29dd' size-in-bits='64' id='f92f0fd5'/>
    <pointer-type-def type-id='fa0eace4' size-in-bits='64' id='2533ef1d'/>
    <pointer-type-def type-id='fdf52e22' size-in-bits='64' id='baa46bcf'/>
    <pointer-type-def type-id='1f0c24d5' size-in-bits='64' id='f4ddfbf6'/>
    <pointer-type-def type-id='245148ed' size-in-bits='64' id='dd488f60'/>
    <pointer-type-def type-id='2e6795e0' size-in-bits='64' id='f104eda6'/>
    <pointer-type-def type-id='b0e8d044' size-in-bits='64' id='a2d76bc2'/>
    <pointer-type-def type-id='362fd6b7' size-in-bits='64' id='f664b05e'/>
    <pointer-type-def type-id='f73952c5' size-in-bits='64' id='5f7d4766'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='3bf3d3c7' size-in-bits='64' id='e914c12b'/>
    <pointer-type-def type-id='2d4cc017' size-in-bits='64' id='156f9fe3'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='696fd3b0' size-in-bits='64' id='b3d6475a'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='htmlruns_status_message' mangled-name='htmlruns_status_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_status_message'>
      <parameter type-id='0e0351a2'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_output_free' mangled-name='htmlruns_output_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_output_free'>
      <parameter type-id='dd488f60'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='htmlruns_sink' is-struct='yes' visibility='default' is-declaration-only='yes' id='2e6795e0'/>
    <function-decl name='htmlruns_version' mangled-name='htmlruns_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_version'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_converter_new' mangled-name='htmlruns_converter_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_converter_new'>
      <parameter type-id='f144184c'/>
      <return type-id='2533ef1d'/>
    </function-decl>
    <function-decl name='htmlruns_converter_free' mangled-name='htmlruns_converter_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_converter_free'>
      <parameter type-id='2533ef1d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_message' mangled-name='htmlruns_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_message'>
      <parameter type-id='477eb3da'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_convert' mangled-name='htmlruns_convert' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_convert'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f664b05e'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_decode' mangled-name='htmlruns_decode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_decode'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='baa46bcf'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <class-decl name='htmlruns_converter' is-struct='yes' visibility='default' is-declaration-only='yes' id='0380ce1d'/>
    <function-decl name='htmlruns_convert_plain' mangled-name='htmlruns_convert_plain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_convert_plain'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f664b05e'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_render' mangled-name='htmlruns_render' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_render'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b9e8c2df'/>
      <parameter type-id='e0f4d3bc'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_to_ansi' mangled-name='htmlruns_to_ansi' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_to_ansi'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f0981eec'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_add_css' mangled-name='htmlruns_add_css' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_add_css'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_add_label' mangled-name='htmlruns_add_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_add_label'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_theme_set_label' mangled-name='htmlruns_theme_set_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_theme_set_label'>
      <parameter type-id='5f7d4766'/>
      <parameter type-id='477eb3da'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_set_selection' mangled-name='htmlruns_set_selection' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_selection'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_set_base_url' mangled-name='htmlruns_set_base_url' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_base_url'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_set_fragment' mangled-name='htmlruns_set_fragment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_fragment'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_set_xhtml' mangled-name='htmlruns_set_xhtml' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_xhtml'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_set_incomplete' mangled-name='htmlruns_set_incomplete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_incomplete'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_set_images' mangled-name='htmlruns_set_images' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_images'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='45e22caa'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_set_data_images' mangled-name='htmlruns_set_data_images' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_data_images'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_set_quotes' mangled-name='htmlruns_set_quotes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_quotes'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='96594fa5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_set_reader' mangled-name='htmlruns_set_reader' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_set_reader'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='c894953d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='htmlruns_tokenize' mangled-name='htmlruns_tokenize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_tokenize'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a6252838'/>
      <parameter type-id='f92f0fd5'/>
      <parameter type-id='78c01427'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_parse' mangled-name='htmlruns_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_parse'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='9ba496f8'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_view' mangled-name='htmlruns_write_view' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_view'>
      <parameter type-id='2533ef1d'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='547f2c91'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_encoding_name' mangled-name='htmlruns_encoding_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_encoding_name'>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_layout' mangled-name='htmlruns_layout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_layout'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b9e8c2df'/>
      <parameter type-id='f664b05e'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_width' mangled-name='htmlruns_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_width'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b9e8c2df'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='htmlruns_position_of' mangled-name='htmlruns_position_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_position_of'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b9e8c2df'/>
      <return type-id='824d1603'/>
    </function-decl>
    <function-decl name='htmlruns_hit_test' mangled-name='htmlruns_hit_test' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_hit_test'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b9e8c2df'/>
      <parameter type-id='f4ddfbf6'/>
      <return type-id='c894953d'/>
    </function-decl>
    <function-decl name='htmlruns_write_ansi' mangled-name='htmlruns_write_ansi' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_ansi'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='e0f4d3bc'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_json' mangled-name='htmlruns_write_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_json'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='0bb0bcce'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_layout_json' mangled-name='htmlruns_write_layout_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_layout_json'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='03f17a77'/>
      <parameter type-id='0bb0bcce'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_pens_json' mangled-name='htmlruns_write_pens_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_pens_json'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='03f17a77'/>
      <parameter type-id='0bb0bcce'/>
      <parameter type-id='e0f4d3bc'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_markdown' mangled-name='htmlruns_write_markdown' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_markdown'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_pen_for' mangled-name='htmlruns_pen_for' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_pen_for'>
      <parameter type-id='7e522c8d'/>
      <parameter type-id='e0f4d3bc'/>
      <return type-id='7bbf7e13'/>
    </function-decl>
    <function-decl name='htmlruns_default_theme' mangled-name='htmlruns_default_theme' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_default_theme'>
      <return type-id='934b11ad'/>
    </function-decl>
    <function-decl name='htmlruns_role_name' mangled-name='htmlruns_role_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_role_name'>
      <parameter type-id='a209ae50'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_theme_set' mangled-name='htmlruns_theme_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_theme_set'>
      <parameter type-id='5f7d4766'/>
      <parameter type-id='80f4b756'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_write_plain' mangled-name='htmlruns_write_plain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_write_plain'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='dd488f60'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_text_free' mangled-name='htmlruns_text_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_text_free'>
      <parameter type-id='f664b05e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <class-decl name='htmlruns_storage' is-struct='yes' visibility='default' is-declaration-only='yes' id='b0e8d044'/>
    <class-decl name='htmlruns_origin' is-struct='yes' visibility='default' is-declaration-only='yes' id='e078cf21'/>
    <function-decl name='htmlruns_run_at' mangled-name='htmlruns_run_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_run_at'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='0ec3a71d'/>
    </function-decl>
    <function-decl name='htmlruns_element_at' mangled-name='htmlruns_element_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_element_at'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='8f92235e'/>
      <return type-id='b9e5ce36'/>
    </function-decl>
    <function-decl name='htmlruns_element_attribute' mangled-name='htmlruns_element_attribute' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_element_attribute'>
      <parameter type-id='b9e5ce36'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_run_href' mangled-name='htmlruns_run_href' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_run_href'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='0ec3a71d'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='htmlruns_count' mangled-name='htmlruns_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_count'>
      <parameter type-id='03f17a77'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='0bb0bcce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='htmlruns_restyle' mangled-name='htmlruns_restyle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_restyle'>
      <parameter type-id='f664b05e'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='9f73f5a6'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-decl name='htmlruns_text_shrink' mangled-name='htmlruns_text_shrink' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='htmlruns_text_shrink'>
      <parameter type-id='f664b05e'/>
      <return type-id='0e0351a2'/>
    </function-decl>
    <function-type size-in-bits='64' id='73425ba1'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='3bf3d3c7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='d7e11025'/>
      <parameter type-id='f0981eec'/>
      <return type-id='e1ce558d'/>
    </function-type>
    <function-type size-in-bits='64' id='2d4cc017'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='f0981eec'/>
    </function-type>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='696fd3b0'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
